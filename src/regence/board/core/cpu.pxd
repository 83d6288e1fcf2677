# No C interface: this file marks the module as compiled.
