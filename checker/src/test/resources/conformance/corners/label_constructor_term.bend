# A label has no braces.
import Base
def f() -> Nat -> Nat: \{Zero{}: 0n; p => p}
