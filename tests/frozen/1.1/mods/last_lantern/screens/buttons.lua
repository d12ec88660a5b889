-- A column of buttons, which all the screens are made of.

local kit = exile.import("ui_kit")

---@class lantern.Button
---@field label string
---@field note string?
---@field icon string?
---@field disabled boolean?
---@field action fun()

local buttons = {}

---@param entry lantern.Button
---@return number
local function height_of(entry)
  return kit.layout.target(entry.note and 52 or 36)
end

---@param entries lantern.Button[]
---@return number
function buttons.height(entries)
  local height = -6
  for _, entry in ipairs(entries) do
    height = height + height_of(entry) + 6
  end
  return height
end

---@param box table
---@param entries lantern.Button[]
function buttons.draw(box, entries)
  local next_row = kit.layout.stack(box, 6)
  for _, entry in ipairs(entries) do
    local row = next_row(height_of(entry))
    if kit.buttons.button(row, entry.note and "" or entry.label, { disabled = entry.disabled }) then
      entry.action()
    end
    if entry.note then
      local icon, words =
        unpack(kit.layout.columns(kit.layout.inset(row, 10, 5), { entry.icon and 44 or 0, "*" }))
      local name, note = unpack(kit.layout.rows(words, 2, 0))
      if entry.icon then
        kit.skin.icon(icon, entry.icon)
      end
      kit.text.label(
        name,
        entry.label,
        { size = 17, color = entry.disabled and kit.theme.DIM or kit.theme.GOLD }
      )
      kit.text.label(note, entry.note, { size = 13, color = kit.theme.DIM })
    end
  end
end

---Returns whether the player has closed it.
---@param title string
---@param entries lantern.Button[]
---@param is_closable boolean
---@return boolean
function buttons.window(title, entries, is_closable)
  local room, is_closed =
    kit.window.centered(title, 320, buttons.height(entries), { title = title, closable = is_closable })
  buttons.draw(room, entries)
  return is_closable and is_closed
end

return buttons
