- insert:
    - id: why-reject-me
      name: '@dsh-approvals/why-reject-me'
