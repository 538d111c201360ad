- insert:
    - id: attention-toast
      name: '@dsh-approvals/attention-toast'
