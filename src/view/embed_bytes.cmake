# cmake -DINPUT=file -DOUTPUT=file.inc -P embed_bytes.cmake: writes the file's bytes as the items of a C++ array.
file(READ ${INPUT} bytes HEX)
string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
file(WRITE ${OUTPUT} "${bytes}\n")
