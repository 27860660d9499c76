# The u of a code escape may be a capital.
import Base
def f() -> Char:
  '\U{41}'
