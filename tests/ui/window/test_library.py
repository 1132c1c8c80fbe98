def test_an_edit_is_saved_unasked_and_the_list_reopens_it(player, qtbot):
    player.new("sled", "car-wars")
    with qtbot.waitSignal(player.window.keeper.saved):
        player.type_into(player.window.figures.name, "Eel")
    saved = player.design
    player.command("close")
    player.press("Ctrl+L")
    shelf = player.window.library.page
    assert [shelf.own.child(row).text(0) for row in range(shelf.own.childCount())] == ["Eel"]
    shelf.setCurrentItem(shelf.own.child(0))
    player.press("Return")
    assert player.design == saved
