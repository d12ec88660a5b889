-- The rules. Run `freeexile play --mod` with this folder, and every save here takes effect in the running game.

exile.define.tile("edge", { walkable = false, blocks_sight = true, base = "#050508" })
exile.define.tile("grass", { base = "#4a6238", pattern = "turf" })
exile.define.biome("meadow", { name = "Meadow" })
exile.define.zone("field", {
  name = "Field",
  width = 32,
  height = 32,
  biome = "meadow",
  generate = function(map)
    map:disc({ at = { x = 16, y = 16 }, radius = 13, tile = "grass" })
  end,
})

exile.define.damage_type("plain", { name = "Plain" })
exile.define.skill("spark", { name = "Spark", range = 7, damage = 10, projectile = { model = "spark" } })
exile.define.skill("claw", { name = "Claw", wind_up = 0.6, damage = 8, area = { radius = 1.4, angle = 120 } })
exile.define.hero("player", { name = "You", model = "player", life = 60, speed = 4.5, skills = { "spark" } })
exile.define.monster("enemy", {
  name = "Enemy",
  model = "enemy",
  life = 18,
  speed = 2,
  think = function(enemy)
    enemy:attack("claw", exile.world:heroes()[1])
  end,
})

exile.define.input("pointer", { name = "Walk, attack", keys = { "mouse_left" }, does = "pointer" })
exile.define.input("spark", { name = "Spark", keys = { "mouse_right", "space" }, does = "skill", slot = 1 })
for way, key in exile.sorted_pairs({ up = "w", left = "a", down = "s", right = "d" }) do
  exile.define.input(way, { name = "Move " .. way, keys = { key, way }, does = way })
end

exile.define.game("game", {
  name = "My Game",
  hero = "player",
  home = "field",
  map_zone = "field",
  outside_tile = "edge",
  damage_type = "plain",
})

---@param zone exile.Zone
---@param score integer
local function set_score(zone, score)
  exile.state.score = score
  zone:show("score", score)
end

exile.every(3, function(event)
  local angle = math.random() * 2 * math.pi
  if #event.zone:entities({ kind = "monster", alive = true }) < 8 then
    event.zone:spawn("enemy", { x = 16 + 11 * math.cos(angle), y = 16 + 11 * math.sin(angle) }):wake()
  end
end)

exile.on("monster_killed", function(event)
  set_score(event.zone, (exile.state.score or 0) + 1)
end)

exile.on("hero_died", function(event)
  set_score(event.hero.zone, 0)
  event.hero:revive()
end)
