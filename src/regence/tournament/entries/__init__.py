"""The steps of reading an entry list. `tournament.entry_lists` joins them."""
