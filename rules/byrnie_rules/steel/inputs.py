"""The limits of the inputs that several checks share."""

from typing import Annotated

from pydantic import Field

HIGHEST_TN = 40

DiceCount = Annotated[int, Field(ge=0, le=100)]
Tn = Annotated[int, Field(ge=2, le=HIGHEST_TN)]
Score = Annotated[int, Field(ge=0, le=100)]
Modifier = Annotated[int, Field(ge=-20, le=20)]
