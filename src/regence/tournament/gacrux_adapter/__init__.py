"""The only code that imports gacrux, FIDE's engine for the Dutch system and the tie-breaks.

gacrux never sees a user's file, only what `trf.writer.write_bare_trf` writes. We adapt it by
subclassing, with one exception: `dutch` replaces the graph library that gacrux's pairing module
has imported. These modules are slow to load, so import them where they are needed.
"""
