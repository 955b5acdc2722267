"""Live tables: their pages, their JSON routes and their socket."""
