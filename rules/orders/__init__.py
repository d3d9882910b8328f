"""The orders and markers of Les Aigles. docs/orders.md gives each rule with its source."""
