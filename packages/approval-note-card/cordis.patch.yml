- insert:
    - id: approval-note-card
      name: '@dsh-approvals/approval-note-card'
