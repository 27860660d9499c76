# In +D, a declared datatype wins over a local of that name, so it is no binder.
import Base
def f(Cmp: Nat) -> Nat:
  +Cmp = Cmp
  Cmp
