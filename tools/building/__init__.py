"""What the package's build needs besides setuptools and Cython."""
