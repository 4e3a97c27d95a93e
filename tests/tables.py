"""Reading a table, in any game."""


def names(table):
    return [each.name for each in table.state.roster]


def fetched(table, picture_id):
    """The picture's bytes, if players may have them now."""
    return table.pictures.fetch(picture_id, table.store.published(table.game.id))
