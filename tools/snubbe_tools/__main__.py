import sys

from snubbe_tools.cli import main

sys.exit(main())
