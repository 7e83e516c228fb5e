"""Hosting games for people: seats, holds, deadlines, bots' turns, and what each seat is shown.

The server, the site and the terminal all play through it. It uses no web or database library, thread or process:
a `Host` is given a `Store`, a `Clock` and a `Thinker`. Start reading at `operations`, which has one function for each
thing that a player can do.
"""
