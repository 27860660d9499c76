# +D is a datatype, so it is no label even if a constructor has that name.
import Base
def f() -> Unit -> Nat:
  \{+Unit: 0n}
