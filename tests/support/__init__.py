"""Helpers that tests share. A test imports from here, never from a conftest or another test."""

import pkgutil

import pytest

# So that an assert that fails in a helper shows its values too.
pytest.register_assert_rewrite(*(module.name for module in pkgutil.iter_modules(__path__, "support.")))
