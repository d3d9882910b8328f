"""What a campaign records: navies, ledgers, admirals and stacks."""
