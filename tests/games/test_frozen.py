from dataclasses import dataclass
from functools import cached_property

import pytest

from wordhall.games.frozen import replace


@dataclass(frozen=True)
class Box:
    width: int
    height: int = 1

    @cached_property
    def area(self):
        return self.width * self.height


def test_the_copy_is_changed_and_the_original_is_not():
    box = Box(2, 3)
    assert (replace(box, width=5), box) == (Box(5, 3), Box(2, 3))


def test_a_cached_property_is_worked_out_again():
    box = Box(2, 3)
    assert (box.area, replace(box, width=5).area) == (6, 15)


def test_a_mistyped_field_is_refused():
    with pytest.raises(TypeError, match="breadth"):
        replace(Box(2), breadth=5)
