# Proves LAWS.bend. `def Laws.x` fills the law x, and the defs before it are its lemmas.
#
# - `{==}` closes a goal whose two sides compute to the same value.
# - `%e : P` rewrites with e, a proof of {a == b}: P is the goal with `_` where it has b, and the rest proves P for a.
# - A recursive call is the induction hypothesis.
# - Only a parameter can be matched. To split on a computed value, a lemma takes that value as a parameter.

import Base
import ./facts.bend as Facts
import ./shape.bend as Shape
import ./broadcast.bend as Broadcast
import ./storage.bend as Storage
import ./elementwise.bend as Elementwise
import ./reduce.bend as Reduce
import ./LAWS.bend as Laws

def Found(cell: Maybe<&2, F32>) -> Data:
  Facts.Holds(Maybe.is_some(&2, F32, cell))

# ---- Storage ----

def get_in_range(values: List<&2, F32>, index: Nat, inside: Facts.Less(index, List.length(&2, F32, values))) ->
  Found(List.get(&2, F32, values, index)):
  match values, index:
    case [], _:
      Empty.absurd(Found(None{}), Facts.nothing_below_zero(index, inside))
    case first <> rest, 0n:
      {==}
    case first <> rest, 1n+p:
      get_in_range(rest, p, inside)

def Laws.read_in_range_succeeds(tensor, index, inside):
  Storage.Tensor{Shape.Shape{dims, count, exact}, values, full} = tensor
  get_in_range(values, index,
    %Equal.sym(Nat, List.length(&2, F32, values), Shape.product(dims),
      Equal.trans(Nat, List.length(&2, F32, values), count, Shape.product(dims), full, exact)) : Facts.Less(index, _)
    inside)

def get_set_same(values: List<&2, F32>, index: Nat, -value: F32, readable: Found(List.get(&2, F32, values, index))) ->
  {List.get(&2, F32, List.set(&2, F32, values, index, value), index) == Some{value} : Maybe<&2, F32>}:
  match values, index:
    case [], _:
      Empty.absurd({None{} == Some{value} : Maybe<&2, F32>}, Facts.never(readable))
    case first <> rest, 0n:
      {==}
    case first <> rest, 1n+p:
      get_set_same(rest, p, value, readable)

def Laws.put_changes_its_cell(tensor, index, value, readable):
  Storage.Tensor{shape, values, full} = tensor
  get_set_same(values, index, value, readable)

def get_set_other(values: List<&2, F32>, index: Nat, -value: F32, other: Nat,
  different: {Nat.is_eq(index, other) == False{} : Bool}) ->
  {List.get(&2, F32, List.set(&2, F32, values, index, value), other) == List.get(&2, F32, values, other)
    : Maybe<&2, F32>}:
  match values, index, other:
    case [], _, _:
      {==}
    case first <> rest, 0n, 0n:
      Empty.absurd({Some{value} == Some{first} : Maybe<&2, F32>},
        Facts.never(Equal.sym(Bool, True{}, False{}, different)))
    case first <> rest, 0n, 1n+q:
      {==}
    case first <> rest, 1n+p, 0n:
      {==}
    case first <> rest, 1n+p, 1n+q:
      get_set_other(rest, p, value, q, different)

def Laws.put_keeps_other_cells(tensor, index, value, other, different):
  Storage.Tensor{shape, values, full} = tensor
  get_set_other(values, index, value, other, different)

# ---- Broadcasting ----

def Nonempty(dims: List<&2, Nat>) -> Data:
  Facts.Less(0n, Shape.product(dims))

def inner_axes_nonempty(dims: List<&2, Nat>, dropped: Nat, nonempty: Nonempty(dims)) ->
  Nonempty(List.drop(&2, Nat, dims, dropped)):
  match dims, dropped:
    case [], _:
      {==}
    case size <> inner, 0n:
      nonempty
    case size <> +inner, 1n+p:
      inner_axes_nonempty(inner, p, Facts.positive_factor(size, Shape.product(inner), nonempty))

def axes_source_in_range(+input: List<&2, Nat>, +output: List<&2, Nat>, +index: Nat,
  fits: Facts.Holds(Broadcast.axes_stretch(input, output)), nonempty: Nonempty(output)) ->
  Facts.Less(Broadcast.axes_source(input, output, index), Shape.product(input)):
  match input, output:
    case [], _:
      {==}
    case size <> inner, []:
      Empty.absurd(Nonempty(input), Facts.never(fits))
    # An empty axis stretches only to an empty axis, which the output does not have.
    case 0n <> inner, 0n <> targets:
      Empty.absurd(Facts.Less(Broadcast.axes_source(input, output, index), 0n), Facts.never(nonempty))
    case 0n <> inner, (1n+q) <> targets:
      Empty.absurd(Facts.Less(Broadcast.axes_source(input, output, index), 0n), Facts.never(fits))
    case (1n+p) <> inner, target <> targets:
      +position = Nat.div(index, Shape.product(targets))
      Facts.offset_in_range(
        Nat.mod(position, 1n+p), 1n+p, Broadcast.axes_source(inner, targets, index), Shape.product(inner),
        Facts.mod_in_range(position, p),
        axes_source_in_range(inner, targets, index,
          Facts.and_right(Nat.is_eq(1n+p, 1n) || Nat.is_eq(1n+p, target), Broadcast.axes_stretch(inner, targets), fits),
          Facts.positive_factor(target, Shape.product(targets), nonempty)))

def Laws.source_in_range(input, output, index, fits, inside):
  +small = Shape.dims(input)
  +large = Shape.dims(output)
  axes_source_in_range(small, Broadcast.aligned(small, large), index, fits,
    inner_axes_nonempty(large, Nat.sub(List.length(&2, Nat, large), List.length(&2, Nat, small)),
      %Shape.count_is_product(output) : Facts.Less(0n, _)
      Facts.positive_if_above(index, Shape.count(output), inside)))

# ---- The same inputs give the same cell ----

def same_cell_if(inside: Bool, -operation: Elementwise.Operation, +plan: Broadcast.Plan,
  -left: Storage.Tensor, -right: Storage.Tensor, -other_left: Storage.Tensor, -other_right: Storage.Tensor, +index: Nat,
  same_left: Laws.SameCells(left, other_left), same_right: Laws.SameCells(right, other_right)) ->
  {Elementwise.expected_if(inside, operation, plan, left, right, index)
    == Elementwise.expected_if(inside, operation, plan, other_left, other_right, index) : Maybe<&2, F32>}:
  match inside:
    case False{}:
      {==}
    case True{}:
      i = Broadcast.left_source(plan, index)
      j = Broadcast.right_source(plan, index)
      -a = Storage.read(left, i)
      -b = Storage.read(right, j)
      -other_a = Storage.read(other_left, i)
      -other_b = Storage.read(other_right, j)
      # Change the left operand, then the right one.
      Equal.trans(Maybe<&2, F32>,
        Elementwise.combine(operation, a, b),
        Elementwise.combine(operation, other_a, b),
        Elementwise.combine(operation, other_a, other_b),
        Equal.cong(Maybe<&2, F32>, Maybe<&2, F32>, x => Elementwise.combine(operation, x, b), a, other_a, same_left(i)),
        Equal.cong(Maybe<&2, F32>, Maybe<&2, F32>, y => Elementwise.combine(operation, other_a, y), b, other_b,
          same_right(j)))

def Laws.same_inputs_same_cell(operation, plan, left, right, other_left, other_right, index, same_left, same_right):
  same_cell_if(Nat.is_lt(index, Shape.count(Broadcast.output_shape(plan))),
    operation, plan, left, right, other_left, other_right, index, same_left, same_right)

# ---- A step in range succeeds, and writes the expected cell ----

def readable(+tensor: Storage.Tensor, -dims: List<&2, Nat>, index: Nat,
  fits: {Storage.dims(tensor) == dims : List<&2, Nat>}, inside: Facts.Less(index, Shape.product(dims))) ->
  Found(Storage.read(tensor, index)):
  Laws.read_in_range_succeeds(tensor, index,
    %Equal.sym(List<&2, Nat>, Storage.dims(tensor), dims, fits) : Facts.Less(index, Shape.product(_))
    inside)

def writable(output: Storage.Tensor, shape: Shape.Shape, index: Nat,
  fits: {Storage.dims(output) == Shape.dims(shape) : List<&2, Nat>}, inside: Facts.Less(index, Shape.count(shape))) ->
  Found(Storage.read(output, index)):
  readable(output, Shape.dims(shape), index, fits,
    %Shape.count_is_product(shape) : Facts.Less(index, _)
    inside)

# A write succeeds where a read does: `old` is what the read gave.
def write_if_found(old: Maybe<&2, F32>, -written: Storage.Tensor, found: Found(old)) ->
  {Some{written} == Maybe.map(&2, F32, Storage.Tensor, value => written, old) : Maybe<&2, Storage.Tensor>}:
  match old:
    case None{}:
      Empty.absurd({Some{written} == None{} : Maybe<&2, Storage.Tensor>}, Facts.never(found))
    case Some{value}:
      {==}

def store_succeeds(-operation: Elementwise.Operation, left: Maybe<&2, F32>, right: Maybe<&2, F32>,
  output: Storage.Tensor, index: Nat,
  left_found: Found(left), right_found: Found(right), output_found: Found(Storage.read(output, index))) ->
  Facts.Holds(Maybe.is_some(&2, Storage.Tensor, Elementwise.store(operation, left, right, output, index))):
  match left, right:
    case None{}, _:
      Empty.absurd(Facts.Holds(False{}), Facts.never(left_found))
    case Some{a}, None{}:
      Empty.absurd(Facts.Holds(False{}), Facts.never(right_found))
    case Some{a}, Some{b}:
      -written = Storage.put(output, index, Elementwise.scalar(operation, a, b))
      %write_if_found(Storage.read(output, index), written, output_found) :
        Facts.Holds(Maybe.is_some(&2, Storage.Tensor, _))
      {==}

def Laws.step_in_range_succeeds(operation, plan, left, right, output, index, left_fits, right_fits, output_fits,
  inside):
  Broadcast.Plan{left_shape, right_shape, output_shape, left_stretches, right_stretches} = plan
  +i = Broadcast.left_source(plan, index)
  +j = Broadcast.right_source(plan, index)
  store_succeeds(operation, Storage.read(left, i), Storage.read(right, j), output, index,
    readable(left, Shape.dims(left_shape), i, left_fits,
      Laws.source_in_range(left_shape, output_shape, index, left_stretches, inside)),
    readable(right, Shape.dims(right_shape), j, right_fits,
      Laws.source_in_range(right_shape, output_shape, index, right_stretches, inside)),
    writable(output, output_shape, index, output_fits, inside))

def store_writes_combination(+operation: Elementwise.Operation, left: Maybe<&2, F32>, right: Maybe<&2, F32>,
  +output: Storage.Tensor, +index: Nat, +output_found: Found(Storage.read(output, index))) ->
  {Laws.read_result(Elementwise.store(operation, left, right, output, index), index)
    == Elementwise.combine(operation, left, right) : Maybe<&2, F32>}:
  match left, right:
    case None{}, _:
      {==}
    case Some{a}, None{}:
      {==}
    case Some{a}, Some{b}:
      value = Elementwise.scalar(operation, a, b)
      %write_if_found(Storage.read(output, index), Storage.put(output, index, value), output_found) :
        {Laws.read_result(_, index) == Some{value} : Maybe<&2, F32>}
      Laws.put_changes_its_cell(output, index, value, output_found)

def Laws.step_writes_expected_cell(operation, plan, left, right, output, index, output_fits, inside):
  +shape = Broadcast.output_shape(plan)
  %Equal.sym(Bool, Nat.is_lt(index, Shape.count(shape)), True{}, inside) :
    {Laws.read_result(Elementwise.step(operation, plan, left, right, output, index), index)
      == Elementwise.expected_if(_, operation, plan, left, right, index) : Maybe<&2, F32>}
  store_writes_combination(operation,
    Storage.read(left, Broadcast.left_source(plan, index)), Storage.read(right, Broadcast.right_source(plan, index)),
    output, index, writable(output, shape, index, output_fits, inside))

# ---- A reduced cell is its fiber's ordered sum ----
#
# F32.add is opaque to the checker, so nothing can be reordered: both sides must build the very same additions.

def Contains(tensor: Storage.Tensor, cell: Nat, value: F32) -> Data:
  {Storage.read(tensor, cell) == Some{value} : Maybe<&2, F32>}

def add_if(hit: Bool, total: F32, value: F32) -> F32:
  match hit:
    case False{}:
      total
    case True{}:
      F32.add(total, value)

def accumulate_here(+totals: Storage.Tensor, +cell: Nat, +total: F32, value: F32,
  +before: Contains(totals, cell, total)) ->
  Contains(Reduce.accumulate(totals, cell, value), cell, F32.add(total, value)):
  %Equal.sym(Maybe<&2, F32>, Storage.read(totals, cell), Some{total}, before) :
    Contains(Reduce.add_to(_, totals, cell, value), cell, F32.add(total, value))
  Laws.put_changes_its_cell(totals, cell, F32.add(total, value),
    Equal.cong(Maybe<&2, F32>, Bool, m => Maybe.is_some(&2, F32, m), Storage.read(totals, cell), Some{total}, before))

def accumulate_elsewhere(old: Maybe<&2, F32>, totals: Storage.Tensor, into: Nat, value: F32, cell: Nat,
  different: {Nat.is_eq(into, cell) == False{} : Bool}) ->
  {Storage.read(Reduce.add_to(old, totals, into, value), cell) == Storage.read(totals, cell) : Maybe<&2, F32>}:
  match old:
    case None{}:
      {==}
    case Some{total}:
      Laws.put_keeps_other_cells(totals, into, F32.add(total, value), cell, different)

# One turn of the loop, seen from one cell.
def accumulate_cell(hit: Bool, +totals: Storage.Tensor, +into: Nat, value: F32, +cell: Nat, total: F32,
  tested: {Nat.is_eq(into, cell) == hit : Bool}, before: Contains(totals, cell, total)) ->
  Contains(Reduce.accumulate(totals, into, value), cell, add_if(hit, total, value)):
  match hit:
    case False{}:
      Equal.trans(Maybe<&2, F32>,
        Storage.read(Reduce.accumulate(totals, into, value), cell), Storage.read(totals, cell), Some{total},
        accumulate_elsewhere(Storage.read(totals, into), totals, into, value, cell, tested), before)
    case True{}:
      %Equal.sym(Nat, into, cell, Facts.equal_from_test(into, cell, tested)) :
        Contains(Reduce.accumulate(totals, _, value), cell, F32.add(total, value))
      accumulate_here(totals, cell, total, value, before)

# One turn of the specification.
def sum_of_kept(hit: Bool, -total: F32, -value: F32, -rest: List<&2, F32>) ->
  {Reduce.sum_from(rest, add_if(hit, total, value)) == Reduce.sum_from(Reduce.keep_if(hit, value, rest), total) : F32}:
  match hit:
    case False{}:
      {==}
    case True{}:
      {==}

# The loop's invariant: whatever total a cell holds, the rest of the loop adds the rest of its fiber to it.
def scatter_cell(values: List<&2, F32>, +index: Nat, +small: List<&2, Nat>, +large: List<&2, Nat>,
  +totals: Storage.Tensor, +cell: Nat, +total: F32, before: Contains(totals, cell, total)) ->
  Contains(Reduce.scatter(values, index, small, large, totals), cell,
    Reduce.sum_from(Reduce.fiber(values, index, small, large, cell), total)):
  match values:
    case []:
      before
    case +value <> rest:
      +into = Broadcast.source(small, large, index)
      +hit = Nat.is_eq(into, cell)
      %sum_of_kept(hit, total, value, Reduce.fiber(rest, 1n+index, small, large, cell)) :
        Contains(Reduce.scatter(values, index, small, large, totals), cell, _)
      scatter_cell(rest, 1n+index, small, large, Reduce.accumulate(totals, into, value), cell,
        add_if(hit, total, value), accumulate_cell(hit, totals, into, value, cell, total, {==}, before))

def get_zero(count: Nat, index: Nat, inside: Facts.Less(index, count)) ->
  {List.get(&2, F32, List.replicate(F32, count, 0.0), index) == Some{0.0} : Maybe<&2, F32>}:
  match count, index:
    case 0n, _:
      Empty.absurd({None{} == Some{0.0} : Maybe<&2, F32>}, Facts.nothing_below_zero(index, inside))
    case 1n+p, 0n:
      {==}
    case 1n+p, 1n+q:
      get_zero(p, q, inside)

def Laws.reduced_cell_is_fiber_sum(tensor, target, cell, fits, inside):
  scatter_cell(Storage.cells(tensor), 0n, Shape.dims(target), Storage.dims(tensor), Storage.zeros(target), cell, 0.0,
    get_zero(Shape.count(target), cell, inside))
