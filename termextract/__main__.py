"""`python -m termextract`."""

import sys

from termextract.cli import main

if __name__ == "__main__":
    sys.exit(main())
