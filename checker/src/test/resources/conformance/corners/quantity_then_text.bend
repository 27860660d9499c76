# A quantity ends after its one digit, whatever follows.
import Base
def f() -> Type:
  Either<&1, &1Nat Nat>
