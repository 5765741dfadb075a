# No cases yet.
