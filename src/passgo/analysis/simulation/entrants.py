"""The names under which pickled `Results` of release 0.1.0 look for their bots."""

from passgo.analysis.simulation.bots import BotSpec as Entrant
from passgo.analysis.simulation.bots import Code

__all__ = ["Code", "Entrant"]
