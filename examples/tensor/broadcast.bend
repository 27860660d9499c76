# Broadcasting: shapes are aligned at their last axes, and an axis that is missing or of size 1 is repeated.

import Base
import ./facts.bend as Facts
import ./shape.bend as Shape

# ---- One input, stretched to an output ----

# The axes of the output that line up with the input's.
def aligned(input: List<&2, Nat>, +output: List<&2, Nat>) -> List<&2, Nat>:
  List.drop(&2, Nat, output, Nat.sub(List.length(&2, Nat, output), List.length(&2, Nat, input)))

def axes_stretch(input: List<&2, Nat>, output: List<&2, Nat>) -> Bool:
  match input, output:
    case [], []:
      True{}
    case +size <> inner, target <> targets:
      (Nat.is_eq(size, 1n) || Nat.is_eq(size, target)) && axes_stretch(inner, targets)
    case _, _:
      False{}

def stretches(+input: List<&2, Nat>, output: List<&2, Nat>) -> Bool:
  axes_stretch(input, aligned(input, output))

def axes_source(input: List<&2, Nat>, output: List<&2, Nat>, +index: Nat) -> Nat:
  match input, output:
    case size <> +inner, target <> +targets:
      # Modulo the input's size: the output's coordinate where the sizes agree, and 0 on an axis of size 1.
      coordinate = Nat.mod(Nat.div(index, Shape.product(targets)), size)
      Nat.add(Nat.mul(coordinate, Shape.product(inner)), axes_source(inner, targets, index))
    case _, _:
      0n

# The cell of the input that cell number `index` of the output reads.
def source(+input: List<&2, Nat>, output: List<&2, Nat>, index: Nat) -> Nat:
  axes_source(input, aligned(input, output), index)

# ---- Two inputs ----

def Stretches(input: Shape.Shape, output: Shape.Shape) -> Data:
  Facts.Holds(stretches(Shape.dims(input), Shape.dims(output)))

# Two shapes, and one that both stretch to. Whoever holds a plan need not test that again.
type Plan is Data:
  Plan{left: Shape.Shape, right: Shape.Shape, output: Shape.Shape,
    left_stretches: Stretches(left, output), right_stretches: Stretches(right, output)}

def left_dims(plan: Plan) -> List<&2, Nat>:
  Plan{left, right, output, _, _} = plan
  Shape.dims(left)

def right_dims(plan: Plan) -> List<&2, Nat>:
  Plan{left, right, output, _, _} = plan
  Shape.dims(right)

def output_shape(plan: Plan) -> Shape.Shape:
  Plan{left, right, output, _, _} = plan
  output

def output_dims(plan: Plan) -> List<&2, Nat>:
  Shape.dims(output_shape(plan))

def left_source(+plan: Plan, index: Nat) -> Nat:
  source(left_dims(plan), output_dims(plan), index)

def right_source(+plan: Plan, index: Nat) -> Nat:
  source(right_dims(plan), output_dims(plan), index)

# The only candidate for the smallest output. All three lists are innermost first.
def join(left: List<&2, Nat>, right: List<&2, Nat>) -> List<&2, Nat>:
  match left, right:
    case [], _:
      right
    case _, []:
      left
    case +a <> left_outer, b <> right_outer:
      Bool.pick(Nat, Nat.is_eq(a, 1n), b, a) <> join(left_outer, right_outer)

# The plan with the smallest output, or None if the shapes are incompatible.
def plan(+left: Shape.Shape, +right: Shape.Shape) -> Maybe<&2, Plan>:
  joined = join(List.reverse(&2, Nat, Shape.dims(left)), List.reverse(&2, Nat, Shape.dims(right)))
  +output = Shape.of(List.reverse(&2, Nat, joined))
  do Maybe<&2, Plan>:
    left_stretches : Stretches(left, output) <- Facts.evidence(stretches(Shape.dims(left), Shape.dims(output)))
    right_stretches : Stretches(right, output) <- Facts.evidence(stretches(Shape.dims(right), Shape.dims(output)))
    return Plan{left, right, output, left_stretches, right_stretches}
