# The path of a foreign body may stand on a later line.
import Base
def f() -> IO(Unit):
  import
  "a.c"
