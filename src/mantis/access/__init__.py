"""Who may do what: the roles, the one table of grants, and the keys of links."""
