add_engine_folder(USES workbench)
