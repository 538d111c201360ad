# The plugin that this one replaces has the id `approval-note-card`, and DSH does not start with one id twice.
- insert:
    - id: dsh-approvals-note-card
      name: '@dsh-approvals/approval-note-card'
