# Raise this with every release: a saved action is replayed only by the version that saved it.
__version__ = "0.1.0"
