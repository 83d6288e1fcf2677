# This file only marks the module as compiled.
