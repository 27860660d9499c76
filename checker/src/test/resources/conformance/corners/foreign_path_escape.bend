# The path of a foreign body has no escapes: its first quote ends it.
import Base
def f() -> IO(Unit):
  import "a\".c"
