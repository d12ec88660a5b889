-- Run `freeexile play --mod` with this folder, and every save here takes effect in the running game.

exile.define.monster("pale_hound", { extends = "base:bone_hound", name = "Pale Hound", tint = "#c0e0ff" })

exile.patch.encounter("base:canyon", function(canyon)
  table.insert(canyon.monsters, { monster = "pale_hound", weight = 3 })
end)

exile.on("monster_killed", function(event)
  exile.state.kills = (exile.state.kills or 0) + 1
  event.zone:float_text(event.monster.at, "Kill " .. exile.state.kills)
end)
