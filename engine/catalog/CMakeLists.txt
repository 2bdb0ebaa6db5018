add_engine_folder(USES io sheet)
