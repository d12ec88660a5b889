-- Try another width, or another colour.
local WIDTH = 90
local COLOR = "#40d070"

local function draw(view)
  local hero = view.hero
  -- The hero is in the middle of the screen.
  local x, y = view.width / 2, view.height / 2 - 110
  local bar = { x = x - WIDTH / 2, y = y, width = WIDTH, height = 8 }

  bar.color = "#000000c0"
  ui.panel(bar)
  bar.color = COLOR
  bar.width = WIDTH * hero.life / hero.max_life
  ui.panel(bar)

  local text = math.ceil(hero.life) .. " life"
  ui.label({ text = text, x = x, y = y - 12, align = "center" })
end

-- With `true`, it shows on the title screen too.
ui.element("life_bar", draw, true)
