-- Start a game, pick them up and wear them. Then try a speed of 200.
exile.define.item("boots", {
  extends = "base:strider_boots",
  name = "Comet Boots",
  about = "Their last owner is still slowing down.",
  unique = true,
  stats = { speed = 80, ember_trail = 1 },
})

-- Each hero gets one pair.
local function drop_boots(event)
  for _, hero in ipairs(event.zone:heroes()) do
    if not hero.data.got_boots then
      hero.data.got_boots = true
      event.zone:drop("boots", { x = hero.at.x + 1, y = hero.at.y + 1 })
    end
  end
end

exile.on("hero_entered", drop_boots)
exile.on("scripts_reloaded", drop_boots)
