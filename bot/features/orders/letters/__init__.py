"""Letters between generals, the umpire's reports, and enquiries of him."""
