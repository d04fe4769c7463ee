"""The rule objects, and the contract that gathers them."""
