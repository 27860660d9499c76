# The label of an arm is any term that comes down to a name, such as (C), +C or C().
import Base
def f() -> Nat -> Nat:
  \{(Zero): 0n; +Succ: p => p}
