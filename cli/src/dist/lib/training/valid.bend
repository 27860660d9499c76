# Part of the launcher's training run: a program that is verified.
import Base
import ./library.bend as Lib

def Lib.add_zero(n):
  match n:
    case 0n:
      {==}
    case 1n+p:
      %Lib.add_zero(p) : {1n+Nat.add(p, 0n) == 1n+_ : Nat}
      {==}

def Lib.has_double(n):
  (Nat.add(n, n), {==})

def turned(+a: Nat, -b: Nat, same: {a == b : Nat}) -> {b == Nat.add(a, 0n) : Nat}:
  Equal.sym(Nat, Nat.add(a, 0n), b, Equal.trans(Nat, Nat.add(a, 0n), a, b, Lib.add_zero(a), same))

def words() -> {U32.mul(U32.add(20, 1), 2) == 42 : U32}:
  {==}

def numbers() -> {Nat.div(Nat.mul(1000n, 1000n), 7n) == 142857n : Nat}:
  {==}

def text() -> {String.append("a", "b") == "ab" : String}:
  {==}

def halves(-row: Lib.Row) -> {Lib.halved(row) == Lib.halved(row) : List<&2, F32>}:
  {==}

def two(-x: Bool) -> {Lib.leaves(Bool, Lib.Fork{Lib.Leaf{x}, Lib.Leaf{x}}) == 2n : Nat}:
  {==}

def Row(n: Nat) -> Type:
  match n:
    case 0n: Unit
    case 1n+p: Nat & Row(p)

def second(items: List<Nat>) -> Nat:
  match items:
    case Con{1n+_, Con{item, _}}: item
    case _: 0n

def twice(~f: Nat -> Nat, n: Nat) -> Nat:
  +once = f(n)
  Nat.add(once, once)

def rebuilt(word: U32) -> U32:
  U32{bits} = word
  U32{bits}

def sum() -> {U32.add(1, rebuilt(6)) == 7 : U32}:
  {==}

def product() -> {Nat.mul(2n, second([1n, 3n])) == 6n : Nat}:
  {==}

def applied(-f: Nat -> Nat) -> {f(Nat.add(0n, six)) == f(six) : Nat}:
  {==}

def six() -> Nat:
  twice(~(n => {\{Zero: 3n; m => m} : Nat -> Nat}(n)), 0n)

def main() -> Maybe<&2, F32> & U32:
  (Lib.first_two([1.5, 2.0]), (6 * 7 : U32))
