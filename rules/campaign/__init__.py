"""The books of a whole campaign. docs/campaign.md gives each rule with its source."""
