summary: Copy the names that protobuf returns into strings, where the code stores or concatenates them.
why: >
  From protobuf 6.30 they are string views, which do not convert to a std::string. A descriptor's name is
  copied only where the copy is stored or concatenated, so that no pointer or reference outlives it.
source: The headers of protobuf 7.35
rewrite: replace
when: {protobuf: ">=6.30"}
replace:
  - {find: $message.GetTypeName(), with: std::string($message.GetTypeName()), unless_file_has: string_view}
  - {find: $message->GetTypeName(), with: std::string($message->GetTypeName()), unless_file_has: string_view}
  - find: = $descriptor->$name();
    with: = std::string($descriptor->$name());
    where: &descriptor
      descriptor: '(?i)[\w.:>()-]*(descriptor\w*(\(\))?|desc|field\w*(\(\w+\))?|FindValueBy\w+\([^()]*\))'
      name: name|full_name
    if_file_has: escriptor
    unless_file_has: string_view
  - find: + $descriptor->$name()
    with: + std::string($descriptor->$name())
    where: *descriptor
    if_file_has: escriptor
