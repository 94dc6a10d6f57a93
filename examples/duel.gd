# Plays a duel between two levels through the engine, in Godot 4.3 or later, on a desktop:
# godot --headless --script duel.gd
extends SceneTree

var engine := OS.execute_with_pipe("bullscows", ["engine"])
var id := 0


# It waits for the reply, so a game that must keep drawing calls it from a Thread.
func ask(method: String, params: Dictionary) -> Dictionary:
	id += 1
	var request := {"jsonrpc": "2.0", "id": id, "method": method, "params": params}
	engine["stdio"].store_line(JSON.stringify(request))
	var reply = JSON.parse_string(engine["stdio"].get_line())
	assert(reply != null, "the engine did not start; is bullscows on the PATH?")
	assert(reply.has("result"), str(reply.get("error")))
	return reply["result"]


func _initialize() -> void:
	var levels := ["hard", "master"]
	# The state holds both secrets, so it stays here. Each player is shown only a view.
	var played := ask("new_duel", {"rules": "hit-and-blow", "items": ["shot", "shuffle"]})
	var player := 0
	while played.get("outcome") == null:
		var view := ask("view", {"state": played["state"], "player": player})
		var move: Dictionary = ask("move", {"view": view, "level": levels[player]})["move"]
		played = ask("play", {"state": played["state"], "move": move, "player": player})
		print(levels[player], " ", played["row"])
		if move.has("guess"):  # after an item it is still the same turn
			player = 1 - player
	print(levels[int(played["outcome"]["winner"])], " wins.")  # Godot reads numbers as floats
	engine["stdio"].close()  # which ends the engine
	quit()
