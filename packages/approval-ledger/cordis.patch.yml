- insert:
    - id: approval-ledger
      name: '@dsh-approvals/approval-ledger'
