# +D alone is no head for further arguments.
import Base
def f() -> Type:
  (+List)()<Nat>
