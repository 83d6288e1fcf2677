"""From the text of a book to its games. `reader` joins the steps, which each have a file."""
