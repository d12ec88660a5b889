-- A boss's name and words, as it rises and as it dies.

local layout = require("interface.kit.layout")
local screen = require("interface.kit.screen")
local skin = require("interface.kit.skin")
local text = require("interface.kit.text")

local SECONDS, SECONDS_FADING = 4.4, 0.5

---What was last said, and since when.
---@type string?, number
local said, since = nil, 0

---@param view exile.Summary
return function(view)
  local scene = view.shown.base_scene
  if not scene or scene.says ~= said then
    said, since = scene and scene.says, screen.time
  end
  local age = screen.time - since
  if not scene or age > SECONDS or view.hero.life <= 0 then
    return
  end
  local is_small = screen.is_short or screen.is_narrow
  local width = math.min(screen.width - 24, 720)
  local look = { size = is_small and 14 or 18, align = "center", color = "#f0e4c8", shadow = "outline" }
  local tracks = {
    scene.name and (is_small and 30 or 48) or 0,
    scene.name and 20 or 0,
    text.height(scene.says, width, look),
  }
  local height = tracks[1] + tracks[2] + tracks[3] + 12
  local box =
    layout.box((screen.width - width) / 2, screen.height * (is_small and 0.66 or 0.8) - height, width, height)
  local name, title, words = unpack(layout.rows(layout.inset(box, 0, 3), tracks, 3))
  ui.opacity(math.min((age + 0.05) / SECONDS_FADING, (SECONDS - age) / SECONDS_FADING, 1))
  skin.ribbon(layout.inset(box, 0, -4), "#05040ac8")
  if scene.name then
    text.heading(name, scene.name, { size = name.height * 0.8, align = "center", shadow = "outline" })
    text.heading(title, scene.title, { size = 15, align = "center", color = "#c8a468" })
  end
  text.paragraph(words, scene.says, look)
end
