# The written quantities that +D replaces are dropped, operators and all.
import Base
def f() -> Type:
  +List<1 + 2, Nat>
