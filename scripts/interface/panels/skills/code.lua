-- The page on which a build is copied as a line of text, and another is taken over from one.

local build_code = require("hero.build_code")
local buttons = require("interface.kit.buttons")
local click_guard = require("interface.kit.click_guard")
local field = require("interface.kit.field")
local layout = require("interface.kit.layout")
local screen = require("interface.kit.screen")
local scroll = require("interface.kit.scroll")
local text = require("interface.kit.text")
local theme = require("interface.theme")

local ABOUT = { size = 13, color = "#c8bfae" }
local COPIED_SECONDS = 2

local copied_at = -math.huge
---What is in the field, and what has been read from it.
---@type { code: string, plan: base.BuildPlan?, problem: string? }
local pasted = { code = "" }

---@param sheet base.Sheet
---@return string
---@return boolean can_adopt
local function verdict(sheet)
  local plan = pasted.plan
  if not plan then
    return pasted.problem or "Paste a line from another player into the field.", false
  elseif plan.class ~= sheet.class then
    return "That build is for another class", false
  end
  local words = "You get as much of it as your level and your supports allow. That costs %d gold."
  return words:format(build_code.price(sheet, plan)), true
end

---@param view exile.Summary
---@param box base.Box
return function(view, box)
  ---@type base.Sheet
  local sheet = view.shown.base_sheet
  scroll.stack("build_code", box, function(next_row, width)
    ---@param words string
    local function paragraph(words)
      text.paragraph(layout.inset(next_row(text.height(words, width - 8, ABOUT) + 10), 4), words, ABOUT)
    end

    ---@return base.Box
    local function button_box()
      return layout.centered(240, layout.target(36), next_row(layout.target(36) + 8))
    end

    text.heading(layout.inset(next_row(28), 4, 3), "Share your build", { size = 15 })
    paragraph("One line of text holds your skills, supports, mastery and passives.")
    if
      buttons.button(button_box(), math.abs(screen.time - copied_at) < COPIED_SECONDS and "Copied" or "Copy")
    then
      ui.copy(build_code.write(sheet))
      copied_at = screen.time
    end
    text.heading(layout.inset(next_row(36), 4, 7), "Import a build", { size = 15 })
    local look = { placeholder = "Build code", max_length = build_code.MAX_LENGTH }
    local code = field.text("build_code", next_row(layout.target(34)), pasted.code, look)
    if code ~= pasted.code then
      pasted = { code = code }
      if code ~= "" then
        pasted.plan, pasted.problem = build_code.read(code)
      end
    end
    local words, can_adopt = verdict(sheet)
    paragraph(words)
    local clear, adopt = unpack(layout.columns(layout.inset(next_row(layout.target(36) + 8), 0, 4), 2))
    if buttons.button(clear, "Clear", { disabled = code == "" }) then
      pasted = { code = "" }
    elseif click_guard.button(adopt, "Import it", { disabled = not can_adopt, color = theme.GOOD }) then
      ui.request("base_adopt_build", { code = code })
      pasted = { code = "" }
    end
  end)
end
