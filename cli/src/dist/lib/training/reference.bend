# Part of the launcher's training run: reference laws, one of them false.
import Base
import rebend-tensor@1.0.0.0/tensor.bend as Ref
import ./library.bend as Lib

def cell(result: Maybe<&2, Ref.Tensor>) -> F32:
  match result:
    case None{}:
      0.0
    case Some{t}:
      Maybe.default(&2, F32, Ref.at(t, 0n), 0.0)

law plus_is_add:
  for +a: F32
  for +b: F32
  {Lib.plus(a, b) == cell(Ref.add(Ref.Tensor{[1n], [a]}, Ref.Tensor{[], [b]})) : F32}

law zero_is_neutral:
  for +x: F32
  {F32.add(x, 0.0) == x : F32}
